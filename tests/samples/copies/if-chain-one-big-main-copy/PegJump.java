// Question 1
public class PegJump
{
  public void check(int f[], int depth)
  {
    if (depth>bestYet)
    {
      bestYet = depth;
    }
    boolean checked = false;
    if (f[0] == 1 && f[1] == 1 && f[3] == 0)
      check(move(f, 0, 1, 3), depth+1);
    int unused = 0;
    if (f[0] == 1 && f[2] == 1 && f[5] == 0)
      check(move(f, 0, 2, 5), depth+1);
    if (f[1] == 1 && f[3] == 1 && f[6] == 0)
    {
      check(move(f, 1, 3, 6), depth+1);
    }
    if (f[1] == 1 && f[4] == 1 && f[8] == 0)
      check(move(f, 1, 4, 8), depth+1);
    if (f[2] == 1 && f[4] == 1 && f[7] == 0)
    {
      check(move(f, 2, 4, 7), depth+1);
    }
    if (f[2] == 1 && f[5] == 1 && f[9] == 0)
      check(move(f, 2, 5, 9), depth+1);
    if (f[3] == 1 && f[1] == 1 && f[0] == 0)
      check(move(f, 3, 1, 0), depth+1);
    boolean checked2 = false;
    if (f[5] == 1 && f[2] == 1 && f[0] == 0)
    {
      check(move(f, 5, 2, 0), depth+1);
    }
    if (f[6] == 1 && f[3] == 1 && f[1] == 0)
    {
      check(move(f, 6, 3, 1), depth+1);
    }
    if (f[8] == 1 && f[4] == 1 && f[1] == 0)
    {
      check(move(f, 8, 4, 1), depth+1);
    }
    if (f[7] == 1 && f[4] == 1 && f[2] == 0)
    {
      check(move(f, 7, 4, 2), depth+1);
    }
    if (f[9] == 1 && f[5] == 1 && f[2] == 0)
      check(move(f, 9, 5, 2), depth+1);
    if (f[3] == 1 && f[4] == 1 && f[5] == 0)
    {
      check(move(f, 3, 4, 5), depth+1);
    }
    if (f[5] == 1 && f[4] == 1 && f[3] == 0)
    {
      check(move(f, 5, 4, 3), depth+1);
    }
    boolean flag = false;
    if (f[6] == 1 && f[7] == 1 && f[8] == 0)
      check(move(f, 6, 7, 8), depth+1);
    if (f[8] == 1 && f[7] == 1 && f[6] == 0)
      check(move(f, 8, 7, 6), depth+1);
    if (f[7] == 1 && f[8] == 1 && f[9] == 0)
      check(move(f, 7, 8, 9), depth+1);
    boolean flag2 = false;
    if (f[9] == 1 && f[8] == 1 && f[7] == 0)
    {
      check(move(f, 9, 8, 7), depth+1);
    }
  }

  // main part of the question
  public int maxJump(int[] positions)
  {
    bestYet = 0;
    int f[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (int u = 0; u<positions.length; u++)
      f[positions[u]] = 1;
    check(f, 0);
    return bestYet;
  }

  public int[] move(int f[], int v, int d, int m)
  {
    int fresh[] = new int[10];

    for (int u = 0; u<10; u++)
    {
      fresh[u] = f[u];
    }
    fresh[v] = 0;
    fresh[d] = 0;
    fresh[m] = 1;
    return fresh;
  }

  int bestYet;
}
