package parlour.host.plugins.loader;

import parlour.host.base.profile.Profile;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistryFile;

/** What the loader's thread works with. No other thread touches the store, folder or ledger. */
record LoaderContext(
    LoaderOptions options,
    Profile profile,
    JarStore store,
    PluginFolder folder,
    PluginRegistryFile ledger,
    BundleInstaller bundles,
    RevisionLoader dock) {}
