"""Paths and open files."""

from leakcheck.libraries.api import Library, builtin

LIBRARY = Library("builtins os pathlib io gzip bz2 lzma codecs")

NAMES = {
    **builtin("open", "open GzipFile BZ2File", "file|filename:path"),
    **builtin("path", "join Path PurePath PosixPath getcwd Path.cwd fspath"),
    **builtin("path", "abspath realpath normpath expanduser"),
    **builtin("buffer", "BytesIO StringIO"),
    **builtin("parent", "dirname"),
    **builtin("exists", "exists isfile"),
}

METHODS = {
    "Text": {
        **builtin("open", "open", "path"),
        **builtin("path", "joinpath resolve absolute expanduser as_posix"),
        **builtin("renamed", "with_name with_suffix"),
        **builtin("exists", "exists is_file"),
    }
}
