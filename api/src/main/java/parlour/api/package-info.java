/**
 * The contract between Parlour and a game. Start at {@link parlour.api.GameModule}.
 *
 * <p>A game is a set of pure functions over an immutable state, and all that it hands the host is
 * data. In return the host gives it undo, saves, replays, hints, skins, keyboard play, headless
 * runs and updates in the middle of play.
 *
 * <p><b>Null.</b> Nothing here takes or returns {@code null}.
 *
 * <p><b>Threads.</b> Every value here is immutable, except {@link parlour.api.Dice} and {@link
 * parlour.api.Budget}. A game is never called on the window's thread, and may be called on several
 * threads at once.
 *
 * <p><b>Growth.</b> A game built against this release runs on every later one. Those may add
 * methods with defaults, components to records and cases to enums and sealed types. So make values
 * with their factories and {@code with} methods, do not take records apart by pattern, and give a
 * switch a {@code default}. Constructors stay, and a kind of move that is newer than 1.0 is sent
 * only to a mode that declares its gesture or action.
 *
 * <p><b>Failure.</b> Bad input from a player is {@linkplain parlour.api.Outcome#refuse refused}. An
 * exception is a fault of the game: the host names the game and keeps the last good position. A
 * call that does not return is abandoned, and that version of the game is not called again.
 */
@Export(substitution = Export.Substitution.NOIMPORT)
@Version("1.1.0")
@NullMarked
package parlour.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
