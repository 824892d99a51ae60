using System;
using System.Runtime.InteropServices;

static class Program
{
    // size_t is UIntPtr. An int[,] is row-major, and is pinned for the call, not copied.
    [DllImport("dungeon", CallingConvention = CallingConvention.Cdecl)]
    static extern int dungeon_min_hp64(int[,] cells, UIntPtr rows, UIntPtr cols, out long hp);

    // Returns IntPtr, because with string the marshaller would free the library's static text.
    [DllImport("dungeon", CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr dungeon_status_message(int status);

    static long MinHp(int[,] cells)
    {
        long hp;
        int status = dungeon_min_hp64(cells, (UIntPtr)cells.GetLength(0), (UIntPtr)cells.GetLength(1), out hp);
        if (status != 0)
            throw new ArgumentException(Marshal.PtrToStringAnsi(dungeon_status_message(status)));
        return hp;
    }

    static void Main()
    {
        Console.WriteLine("Least starting health: " + MinHp(new[,] { { -1, -2, -3 }, { -9, -9, -4 } }));
        try
        {
            MinHp(new int[0, 3]);
        }
        catch (ArgumentException error)
        {
            Console.WriteLine("Error: " + error.Message);
        }
    }
}
