"""torchvision's data sets and transforms, and Albumentations."""

from leakcheck.libraries.api import Library, api, under

LIBRARY = Library("torchvision albumentations", frameworks="torchvision albumentations")

_FIXED = (
    "Compose ToTensor ToTensorV2 PILToTensor ToPILImage ToImage ToDtype ToPureTensor ToFloat "
    "FromFloat ConvertImageDtype Normalize Resize LongestMaxSize SmallestMaxSize CenterCrop Crop "
    "Pad PadIfNeeded Grayscale FiveCrop TenCrop Lambda LinearTransformation"
)
_RANDOM = (
    "ColorJitter GaussianBlur GaussianNoise ElasticTransform AutoAugment RandAugment AugMix "
    "TrivialAugmentWide ScaleJitter "
    # Albumentations applies each of these to half of the images, unless `p` says otherwise.
    "HorizontalFlip VerticalFlip Flip Transpose D4 SquareSymmetry Rotate SafeRotate Affine "
    "ShiftScaleRotate Perspective PiecewiseAffine GridDistortion OpticalDistortion Blur MotionBlur "
    "MedianBlur GaussNoise ISONoise MultiplicativeNoise CoarseDropout Cutout GridDropout Erasing "
    "PixelDropout ChannelDropout ChannelShuffle HueSaturationValue RGBShift ImageCompression "
    "Downscale Sharpen Emboss OneOf SomeOf "
    "RandomCrop RandomResizedCrop RandomSizedCrop RandomHorizontalFlip RandomVerticalFlip "
    "RandomRotation RandomRotate90 RandomAffine RandomPerspective RandomErasing RandomGrayscale "
    "RandomApply RandomChoice RandomInvert RandomPosterize RandomSolarize RandomAdjustSharpness "
    "RandomAutocontrast RandomEqualize RandomPhotometricDistort RandomZoomOut RandomIoUCrop "
    "RandomResize RandomShortestSize RandomScale RandomBrightnessContrast RandomBrightness "
    "RandomContrast RandomGamma RandomToneCurve RandomShadow RandomFog RandomRain RandomSnow "
    "RandomSunFlare RandomGridShuffle RandomSizedBBoxSafeCrop BBoxSafeRandomCrop"
)
_TRAINING_PART = {"paired": True, "subset": "train"}

NAMES = {
    **api("item_transform", _FIXED, ""),
    **api("item_transform", _RANDOM, "", random=True),
    **under(
        "datasets",
        {
            **api(
                "bundled", "VOCSegmentation VOCDetection", "_ _ image_set:subset", **_TRAINING_PART
            ),
            **api("bundled", "SBDataset", "_ image_set:subset", **_TRAINING_PART),
            **api("bundled", "EMNIST", "* train:subset", **_TRAINING_PART),
            **api("bundled", "UCF101 HMDB51", "* train:subset", **_TRAINING_PART),
            **api("bundled", "Omniglot", "_ background:subset", **_TRAINING_PART),
            **api("bundled", "Caltech101 Caltech256 EuroSAT SUN397 SEMEION", "", paired=True),
            **api("bundled", "FakeData LSUN", "", paired=True, fixed=False),
            **api("read", "CocoDetection CocoCaptions", "_ annFile:path", paired=True),
        },
    ),
}
