"""torchvision's data sets and transforms, and Albumentations."""

from leakcheck.libraries.api import Library, api, under, when

LIBRARY = Library("torchvision albumentations timm", frameworks="torchvision albumentations")

_FIXED = (
    "Compose ToTensor ToTensorV2 PILToTensor ToPILImage ToImage ToDtype ToPureTensor ToFloat "
    "FromFloat ConvertImageDtype Normalize Resize LongestMaxSize SmallestMaxSize CenterCrop Crop "
    "Pad PadIfNeeded Grayscale FiveCrop TenCrop Lambda LinearTransformation RGB Identity "
    "ToRGB SanitizeBoundingBoxes ClampBoundingBoxes ConvertBoundingBoxFormat RandomOrder "
    "UniformTemporalSubsample"
)
_RANDOM = (
    "ColorJitter GaussianBlur GaussianNoise ElasticTransform AutoAugment RandAugment AugMix "
    "TrivialAugmentWide ScaleJitter RandomChannelPermutation "
    # Albumentations applies each of these to half of the images, unless `p` says otherwise.
    "Flip D4 SquareSymmetry Rotate SafeRotate Affine "
    "ShiftScaleRotate Perspective PiecewiseAffine GridDistortion OpticalDistortion Blur MotionBlur "
    "MedianBlur GaussNoise ISONoise MultiplicativeNoise CoarseDropout Cutout GridDropout Erasing "
    "PixelDropout ChannelDropout ChannelShuffle HueSaturationValue RGBShift ImageCompression "
    "Downscale Sharpen Emboss OneOf SomeOf "
    "RandomCrop RandomResizedCrop RandomSizedCrop "
    "RandomRotate90 RandomAffine RandomPerspective RandomErasing "
    "RandomApply RandomChoice RandomPhotometricDistort RandomZoomOut RandomIoUCrop "
    "RandomResize RandomShortestSize RandomScale RandomBrightnessContrast RandomBrightness "
    "RandomContrast RandomGamma RandomToneCurve RandomShadow RandomFog RandomRain RandomSnow "
    "RandomSunFlare RandomGridShuffle RandomSizedBBoxSafeCrop BBoxSafeRandomCrop "
    "AdditiveNoise AdvancedBlur ChromaticAberration ConstrainedCoarseDropout Defocus FancyPCA "
    "GlassBlur GridElasticDeform HEStain Illumination MaskDropout PlanckianJitter PlasmaShadow "
    "PlasmaBrightnessContrast RandomGravel RandomCropFromBorders RandomCropNearBBox RandomCrop3D "
    "CropNonEmptyMaskIfExists RingingOvershoot SaltAndPepper ShotNoise Spatter Superpixels "
    "ThinPlateSpline UnsharpMask XYMasking TimeMasking FrequencyMasking ZoomBlur"
)
_SOMETIMES = (
    "HorizontalFlip VerticalFlip Transpose ToGray ToSepia InvertImg Equalize CLAHE Posterize "
    "Solarize AutoContrast RandomHorizontalFlip RandomVerticalFlip RandomGrayscale RandomInvert "
    "RandomPosterize RandomSolarize RandomAdjustSharpness RandomAutocontrast RandomEqualize"
)
"""With `p=1` they do much the same to every image."""
_JITTER = "brightness contrast saturation hue"
_TRAINING_PART = {"paired": True, "subset": "train"}

NAMES = {
    **api("item_transform", _FIXED, ""),
    **api("item_transform", _RANDOM, "", random=True),
    **api(
        "item_transform",
        "RandomRotation",
        "degrees",
        random=True,
        unless=[when("degrees", 0, random=False)],
    ),
    **api(
        "item_transform",
        "torchvision.GaussianBlur",
        "_ sigma",
        unless=[when("sigma", None, random=True)],
    ),
    **api(
        "item_transform",
        "torchvision.ColorJitter",
        _JITTER,
        unless=[when(name, random=True) for name in _JITTER.split()],
    ),
    **api("item_transform", _SOMETIMES, "", random=True, unless=[when("p", 1, random=False)]),
    **api(
        "item_transform",
        "create_transform",
        "_ is_training",
        unless=[when("is_training", True, random=True), when("no_aug", random=False)],
    ),
    **under(
        "datasets",
        {
            **api(
                "bundled",
                "VOCSegmentation VOCDetection",
                "_ year image_set:subset",
                portions=("year",),
                **_TRAINING_PART,
            ),
            **api("bundled", "SBDataset", "_ image_set:subset", **_TRAINING_PART),
            **api(
                "bundled", "EMNIST", "_ split * train:subset", portions=("split",), **_TRAINING_PART
            ),
            **api("bundled", "UCF101 HMDB51", "* train:subset", **_TRAINING_PART),
            **api("bundled", "Kinetics", "_ _ _ split:subset", **_TRAINING_PART),
            **api("bundled", "QMNIST", "_ what|train:subset", **_TRAINING_PART),
            **api("bundled", "INaturalist", "_ version:subset", **_TRAINING_PART),
            **api(
                "bundled",
                "FGVCAircraft OxfordIIITPet",
                "_ split:subset",
                paired=True,
                subset="trainval",
            ),
            **api("bundled", "Omniglot", "_ background:subset", **_TRAINING_PART),
            **api("bundled", "Caltech101 Caltech256 EuroSAT SUN397 SEMEION", "", paired=True),
            **api(
                "bundled",
                "FakeData LSUN LFWPeople LFWPairs MovingMNIST PhotoTour",
                "",
                paired=True,
                fixed=False,
            ),
            **api(
                "read",
                "CocoDetection CocoCaptions Flickr8k Flickr30k",
                "_ annFile|ann_file:path",
                paired=True,
            ),
        },
    ),
}
