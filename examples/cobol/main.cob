      *> Compile with -fstatic-call, or CALL looks for COBOL modules.
       IDENTIFICATION DIVISION.
       PROGRAM-ID. DUNGEON-EXAMPLE.

       DATA DIVISION.
       WORKING-STORAGE SECTION.
      *> COMP-5 is the machine's byte order. Plain COMP is big-endian.
       01 ROOMS.
          05 FILLER     PIC S9(9)  COMP-5 VALUE -1.
          05 FILLER     PIC S9(9)  COMP-5 VALUE -2.
          05 FILLER     PIC S9(9)  COMP-5 VALUE -3.
          05 FILLER     PIC S9(9)  COMP-5 VALUE -9.
          05 FILLER     PIC S9(9)  COMP-5 VALUE -9.
          05 FILLER     PIC S9(9)  COMP-5 VALUE -4.
       01 ROW-COUNT     PIC 9(18)  COMP-5 VALUE 2.
       01 COL-COUNT     PIC 9(18)  COMP-5 VALUE 3.
       01 MIN-HP        PIC S9(18) COMP-5.
       01 CALL-STATUS   PIC S9(9)  COMP-5.
       01 MESSAGE-TEXT  USAGE POINTER.
       01 SHOWN         PIC Z(18)9.

       PROCEDURE DIVISION.
           PERFORM SOLVE
           MOVE 0 TO ROW-COUNT
           PERFORM SOLVE
           STOP RUN.

       SOLVE.
      *> Without SIZE 8, only 32 bits of a size_t would be passed.
           CALL "dungeon_min_hp64" USING
               BY REFERENCE ROOMS
               BY VALUE SIZE 8 ROW-COUNT
               BY VALUE SIZE 8 COL-COUNT
               BY REFERENCE MIN-HP
               RETURNING CALL-STATUS
           IF CALL-STATUS = 0
               MOVE MIN-HP TO SHOWN
               DISPLAY "Least starting health: " FUNCTION TRIM(SHOWN)
           ELSE
               CALL "dungeon_status_message" USING
                   BY VALUE SIZE 4 CALL-STATUS
                   RETURNING MESSAGE-TEXT
               DISPLAY "Error: " FUNCTION CONTENT-OF(MESSAGE-TEXT)
           END-IF.
