      *> Finds a best route through a level. Without -fstatic-call,
      *> CALL would look for COBOL modules.
      *>
      *> cobc -x -fstatic-call main.cob $(pkg-config --libs dungeon)
       IDENTIFICATION DIVISION.
       PROGRAM-ID. DUNGEON-EXAMPLE.

       DATA DIVISION.
       WORKING-STORAGE SECTION.
      *> These types have the machine's byte order. COMP is big-endian.
       78 WALL          VALUE -2147483648.
       01 ROOMS.
          05 FILLER     BINARY-LONG VALUE -2.
          05 FILLER     BINARY-LONG VALUE 20.
          05 FILLER     BINARY-LONG VALUE WALL.
          05 FILLER     BINARY-LONG VALUE -1.
          05 FILLER     BINARY-LONG VALUE -9.
          05 FILLER     BINARY-LONG VALUE -4.
       01 ROW-COUNT     BINARY-DOUBLE VALUE 2.
       01 COL-COUNT     BINARY-DOUBLE VALUE 3.
      *> A cap of 0 means no cap.
       01 MAX-HP        BINARY-LONG.
      *> The moves take rows + cols - 1 bytes, with their final NUL.
       01 MOVES         PIC X(80).
       01 MOVES-SIZE    BINARY-DOUBLE VALUE 80.
       01 MIN-HP        BINARY-DOUBLE.
       01 CALL-STATUS   BINARY-LONG.
          88 SOLVED     VALUE 0.
          88 NO-ROUTE   VALUE 8.
       01 MESSAGE-TEXT  USAGE POINTER.
       01 SHOWN         PIC Z(18)9.

       PROCEDURE DIVISION.
           MOVE 20 TO MAX-HP
           PERFORM SHOW-ROUTE
           MOVE 10 TO MAX-HP
           PERFORM SHOW-ROUTE
           STOP RUN.

       SHOW-ROUTE.
      *> Without SIZE 8, only 32 bits of a size_t would be passed.
           CALL "dungeon_route_flat" USING
               BY REFERENCE ROOMS
               BY VALUE SIZE 8 ROW-COUNT
               BY VALUE SIZE 8 COL-COUNT
               BY VALUE SIZE 4 MAX-HP
               BY REFERENCE MOVES
               BY VALUE SIZE 8 MOVES-SIZE
               BY REFERENCE MIN-HP
               RETURNING CALL-STATUS
           EVALUATE TRUE
           WHEN SOLVED
               MOVE MIN-HP TO SHOWN
               DISPLAY "Least starting health: " FUNCTION TRIM(SHOWN)
                   ", by " MOVES(1:ROW-COUNT + COL-COUNT - 2)
           WHEN NO-ROUTE
               MOVE MAX-HP TO SHOWN
               DISPLAY "There is no route under a cap of "
                   FUNCTION TRIM(SHOWN)
           WHEN OTHER
               CALL "dungeon_status_message" USING
                   BY VALUE SIZE 4 CALL-STATUS
                   RETURNING MESSAGE-TEXT
               DISPLAY "Error: " FUNCTION CONTENT-OF(MESSAGE-TEXT)
               STOP RUN RETURNING 1
           END-EVALUATE.
