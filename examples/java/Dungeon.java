// Finds a best route through a level, with java.lang.foreign. Needs Java 22 or later.
//
//     java --enable-native-access=ALL-UNNAMED Dungeon.java

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

@SuppressWarnings("restricted")
public final class Dungeon {
    static final int WALL = Integer.MIN_VALUE;
    private static final int OK = 0, ERR_NO_ROUTE = 8;

    private static final SymbolLookup LIBRARY =
            SymbolLookup.libraryLookup(System.mapLibraryName("dungeon"), Arena.global());
    // A size_t is JAVA_LONG on a 64-bit JVM.
    private static final MethodHandle ROUTE = function("dungeon_route_flat", JAVA_INT,
            ADDRESS, JAVA_LONG, JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG, ADDRESS);
    private static final MethodHandle MESSAGE = function("dungeon_status_message", ADDRESS, JAVA_INT);

    // critical(true) passes Java's arrays in place. It holds up the garbage collector during a call.
    private static MethodHandle function(String name, MemoryLayout result, MemoryLayout... parameters) {
        return Linker.nativeLinker().downcallHandle(LIBRARY.find(name).orElseThrow(),
                FunctionDescriptor.of(result, parameters), Linker.Option.critical(true));
    }

    record Route(long minHp, String moves) {}

    /** Returns a best route through a row-major grid, if it has one. A maxHp of 0 means no cap. */
    static Optional<Route> bestRoute(int[] cells, int rows, int cols, int maxHp) throws Throwable {
        if (rows < 0 || cols < 0 || cells.length != (long) rows * cols) {
            throw new IllegalArgumentException("There must be rows * cols cells.");
        }
        byte[] moves = new byte[rows + cols];
        long[] minHp = new long[1];
        int status = (int) ROUTE.invokeExact(MemorySegment.ofArray(cells), (long) rows, (long) cols, maxHp,
                MemorySegment.ofArray(moves), (long) moves.length, MemorySegment.ofArray(minHp));
        if (status == ERR_NO_ROUTE) {
            return Optional.empty();
        }
        if (status != OK) {
            MemorySegment message = (MemorySegment) MESSAGE.invokeExact(status);
            throw new IllegalArgumentException(message.reinterpret(Long.MAX_VALUE).getString(0));
        }
        return Optional.of(new Route(minHp[0], new String(moves, 0, rows + cols - 2, StandardCharsets.US_ASCII)));
    }

    public static void main(String[] args) throws Throwable {
        int[] level = {-2, 20, WALL, -1, -9, -4};
        for (int maxHp : new int[] {20, 10}) {
            System.out.println(bestRoute(level, 2, 3, maxHp)
                    .map(route -> "Least starting health: " + route.minHp() + ", by " + route.moves())
                    .orElse("There is no route under a cap of " + maxHp));
        }
    }
}
