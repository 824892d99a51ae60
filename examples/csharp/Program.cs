// Finds a best route through a level, with P/Invoke.
//
//     mcs Program.cs && mono Program.exe

using System;
using System.Runtime.InteropServices;
using System.Text;

static class Program
{
    const int Wall = int.MinValue;
    const int Ok = 0, ErrNoRoute = 8;

    // size_t is UIntPtr. An int[,] is row-major, and is pinned for the call, not copied.
    [DllImport("dungeon", CallingConvention = CallingConvention.Cdecl)]
    static extern int dungeon_route_flat(
        int[,] cells, UIntPtr rows, UIntPtr cols, int maxHp, [Out] byte[] moves, UIntPtr movesSize, out long minHp);

    // Returns IntPtr, because with string the marshaller would free the library's static text.
    [DllImport("dungeon", CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr dungeon_status_message(int status);

    // Returns the moves of a best route, or null if there is none. A maxHp of 0 means no cap.
    static string BestRoute(int[,] cells, int maxHp, out long minHp)
    {
        int rows = cells.GetLength(0), cols = cells.GetLength(1);
        byte[] moves = new byte[rows + cols];
        int status = dungeon_route_flat(
            cells, (UIntPtr)rows, (UIntPtr)cols, maxHp, moves, (UIntPtr)moves.Length, out minHp);
        if (status == ErrNoRoute)
            return null;
        if (status != Ok)
            throw new ArgumentException(Marshal.PtrToStringAnsi(dungeon_status_message(status)));
        return Encoding.ASCII.GetString(moves, 0, rows + cols - 2);
    }

    static void Main()
    {
        int[,] level = { { -2, 20, Wall }, { -1, -9, -4 } };
        foreach (int maxHp in new[] { 20, 10 })
        {
            long minHp;
            string moves = BestRoute(level, maxHp, out minHp);
            if (moves != null)
                Console.WriteLine($"Least starting health: {minHp}, by {moves}");
            else
                Console.WriteLine($"There is no route under a cap of {maxHp}");
        }
    }
}
