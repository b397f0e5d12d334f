package suite.hidden.pegjump;

record Jump(int from, int over, int to) {

    boolean hasPegs(int board) {
        return Triangle.has(board, from) && Triangle.has(board, over);
    }

    int after(int board) {
        return board & ~(1 << from) & ~(1 << over) | 1 << to;
    }

    Jump reversed() {
        return new Jump(to, over, from);
    }

    @Override
    public String toString() {
        return from + " over " + over + " to " + to;
    }
}
