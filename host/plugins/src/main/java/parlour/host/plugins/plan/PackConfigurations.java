package parlour.host.plugins.plan;

import java.util.List;
import java.util.Optional;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.StoredJar;

/**
 * Finds the games that could read a pack: the one that it belongs to, or else all that read its
 * file type.
 *
 * @param games those that should be running
 */
record PackConfigurations(PluginRegistry registry, Eligibility eligibility, List<Activation> games)
    implements RevisionSelection.Configurations {

  @Override
  public Optional<InactiveReason> unavailable(Candidate pack) {
    return Optional.ofNullable(registry.family(pack.family()).game)
        .filter(game -> readersOf(pack).isEmpty())
        .map(game -> InactiveReason.of(PluginState.WAITING, "needs-game", game));
  }

  @Override
  public List<Activation> of(Candidate pack, boolean isUpdate, boolean hasShippedVersion) {
    List<StoredJar> readers = readersOf(pack);
    boolean isProven =
        eligibility.workedLast(pack)
            && StoredJar.hashesOf(readers).equals(registry.family(pack.family()).dependencies);
    return List.of(
        new Activation(pack, readers, GameTrust.NONE, isProven, false, hasShippedVersion));
  }

  private List<StoredJar> readersOf(Candidate pack) {
    String owner = registry.family(pack.family()).game;
    String type = PackFile.extensionOf(pack.jar().metadata().packFileName());
    return games.stream()
        .filter(
            each -> {
              PluginRegistry.Family game = registry.family(each.family());
              return owner != null
                  ? owner.equals(game.id)
                  : game.packTypes != null && game.packTypes.contains(type);
            })
        .map(Activation::jar)
        .toList();
  }
}
