/** Queens' hidden checks. They judge behaviour, never wording. */
package suite.hidden.queens;
