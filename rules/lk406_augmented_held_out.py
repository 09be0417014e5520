"""The rows that are scored go through random augmentation.

## What it finds

Random flips, crops or noise are applied to held-out rows, as when a data set with the training
transforms is then split. Deterministic transforms, predictions that are averaged over several
augmented views, and noise or masking that defines the task are fine.

## Why it matters

The score is that of distorted images, which the model will not meet in use. It changes from run to
run, and so does the checkpoint that it picks.

## Wrong

```python
from torchvision import datasets, transforms

flips = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])
train_set = datasets.CIFAR10("data", train=True, transform=flips)
test_set = datasets.CIFAR10("data", train=False, transform=flips)
net = nn.Sequential(nn.Flatten(), nn.Linear(3072, 10))
for images, labels in torch.utils.data.DataLoader(train_set, 64):
    nn.functional.cross_entropy(net(images), labels).backward()
for images, labels in torch.utils.data.DataLoader(test_set, 64):
    print((net(images).argmax(1) == labels).sum())
```

## Right

```python
from torchvision import datasets, transforms

flips = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])
train_set = datasets.CIFAR10("data", train=True, transform=flips)
test_set = datasets.CIFAR10("data", train=False, transform=transforms.ToTensor())
net = nn.Sequential(nn.Flatten(), nn.Linear(3072, 10))
for images, labels in torch.utils.data.DataLoader(train_set, 64):
    nn.functional.cross_entropy(net(images), labels).backward()
for images, labels in torch.utils.data.DataLoader(test_set, 64):
    print((net(images).argmax(1) == labels).sum())
```

## How it is confirmed

The program runs again with the random transforms of the scored rows switched off.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Distortion, Score, Step, Trace
from leakcheck.queries.feeding import distorted_scores
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import held_out, scored_name, story

INTERVENTION = "score_plain_rows"


def check(trace: Trace) -> Iterator[Mistake]:
    for cause, scores in distorted_scores(trace, "augmentation").items():
        if not (scores := [score for score in scores if not _has_views(score)]):
            continue
        fit, split = scores[0].fit, scores[0].split
        shared = among(fit.features.full_provenance, Distortion) if fit else []
        is_inherited = split and split.how != "files" and cause in shared
        held = held_out(scored_name(trace, scores[0]))
        yield Mistake(
            site=split.site if split and is_inherited else cause.site,
            cause=cause,
            level="warning",
            message=f"`{cause.name}` distorts {held} at random before the score is taken",
            label="both parts keep the training transforms" if is_inherited else "augmented",
            help="give the held-out rows a data set of their own, with fixed transforms only",
            related=[(cause.made_at, "random"), *story(None, scores, most=1)],
            split=split,
            fit=fit,
            scores=scores,
        )


def _has_views(score: Score) -> bool:
    """Several views of one row are averaged, or else are copies, which LK104 is about."""
    if any(step.kind == "oversampler" for step in among(score.features.full_provenance, Step)):
        return True
    loops = score.prediction.context.loops if score.prediction else ()
    return any(loop.over == "values" and loop not in score.context.loops for loop in loops)
