/** The checks that students may see, and what the hidden checks share with them. Nothing here knows an answer. */
package suite.visible;
