/** PegJump's hidden checks. A board is an int whose bit h is set if hole h holds a peg. */
package suite.hidden.pegjump;
