"""Readers of one image or recording, which a loop then gathers into a table."""

from leakcheck.libraries.api import Library, api

LIBRARY = Library("PIL cv2 skimage imageio librosa", aliases={"cv2": "cv2"})

NAMES = {
    **api("read", "Image.open imread", "fp|filename|fname|uri:path"),
    **api("same", "cvtColor resize rescale flip rotate warpAffine GaussianBlur blur fromarray"),
    **api("same", "rgb2gray equalizeHist"),
}
