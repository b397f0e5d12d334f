import java.util.Scanner;

public class Queens
{
   private int mySize;
   private boolean[][] myBoard;

   public Queens(int n)
   {
      mySize = n;
      myBoard = new boolean[n][n];
   } // end constructor

   public void display()
   {
      printLine();
      for (int r = 0; r < mySize; r++)
      {
         for (int c = 0; c < mySize; c++)
         {
            if (myBoard[r][c])
               System.out.print("| Q ");
            else
               System.out.print("|   ");
         }
         System.out.println("|");
         printLine();
      }
   } // end display

   private void printLine()
   {
      for (int c = 0; c < mySize; c++)
         System.out.print("+---");
      System.out.println("+");
   } // end printLine

   // Walks away from the square in all eight directions
   public boolean legal(int i, int j)
   {
      for (int dr = -1; dr <= 1; dr++)
      {
         for (int dc = -1; dc <= 1; dc++)
         {
            if (dr == 0 && dc == 0)
               continue;
            int r = i;
            int c = j;
            while (inside(r, c))
            {
               if (myBoard[r][c])
                  return false;
               r += dr;
               c += dc;
            }
         }
      }
      return true;
   } // end legal

   private boolean inside(int r, int c)
   {
      return r >= 0 && r < mySize && c >= 0 && c < mySize;
   } // end inside

   public void setQueen(int i, int j)
   {
      myBoard[i][j] = true;
   } // end setQueen

   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      String response;
      do
      {
         int size;
         do
         {
            System.out.print("Please enter the size of the board: ");
            size = keyboard.nextInt();
            if (size < 1)
               System.out.println("ERROR: size has to be at least 1.");
         } while (size < 1);

         Queens chess = new Queens(size);
         int r;
         do
         {
            System.out.print("Please enter a row, or -1 to give up: ");
            r = keyboard.nextInt();
            if (r != -1)
            {
               System.out.print("Please enter a column: ");
               int c = keyboard.nextInt();
               if (chess.inside(r, c) && chess.legal(r, c))
               {
                  chess.setQueen(r, c);
                  chess.display();
               }
               else
                  System.out.println("ERROR: that move is refused.");
            }
         } while (r != -1);

         keyboard.nextLine(); // consume the leftover newline
         System.out.print("Would you like a new board (y/n)? ");
         response = keyboard.nextLine();
      } while (response.equalsIgnoreCase("y"));
   } // end main
} // end class
