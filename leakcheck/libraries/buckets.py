"""The client of S3."""

from leakcheck.libraries.api import Library, api, builtin

LIBRARY = Library("boto3")

NAMES = api("configured", "boto3.client", "", methods="bucket")

METHODS = {
    "bucket": {
        **builtin("upload", "put_object", "_ * Body:file Bucket:bucket Key:key"),
        **builtin(
            "upload", "upload_file upload_fileobj", "_ Filename|Fileobj:file Bucket:bucket Key:key"
        ),
        **builtin(
            "download",
            "download_file download_fileobj",
            "_ Bucket:bucket Key:key Filename|Fileobj:file",
        ),
        **builtin("stored_object", "get_object", "_ * Bucket:bucket Key:key"),
    },
    "buffer": api("identity", "getvalue getbuffer read decode encode"),
}
