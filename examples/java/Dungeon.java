import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.ptr.LongByReference;

public final class Dungeon {
    /** NativeLong would be wrong for size_t: it has 32 bits on 64-bit Windows. */
    @SuppressWarnings("serial")
    public static final class SizeT extends IntegerType {
        public SizeT() {
            this(0);
        }

        public SizeT(long value) {
            super(Native.SIZE_T_SIZE, value, true);
        }
    }

    public interface Api extends Library {
        int dungeon_min_hp64(int[] cells, SizeT rows, SizeT cols, LongByReference out);

        String dungeon_status_message(int status);
    }

    private static final Api API = Native.load("dungeon", Api.class);

    static long minHp(int[] cells, int rows, int cols) {
        if (rows < 0 || cols < 0 || cells.length != (long) rows * cols) {
            throw new IllegalArgumentException("There must be rows * cols cells.");
        }
        LongByReference hp = new LongByReference();
        int status = API.dungeon_min_hp64(cells, new SizeT(rows), new SizeT(cols), hp);
        if (status != 0) {
            throw new IllegalArgumentException(API.dungeon_status_message(status));
        }
        return hp.getValue();
    }

    public static void main(String[] args) {
        System.out.println("Least starting health: " + minHp(new int[] {-1, -2, -3, -9, -9, -4}, 2, 3));
        try {
            minHp(new int[0], 0, 3);
        } catch (IllegalArgumentException error) {
            System.out.println("Error: " + error.getMessage());
        }
    }
}
