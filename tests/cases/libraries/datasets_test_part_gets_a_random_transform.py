from datasets import load_dataset
from torchvision import transforms
from transformers import AutoModelForSequenceClassification, Trainer

ds = load_dataset("food101")
aug = transforms.Compose([transforms.RandomResizedCrop(224), transforms.ToTensor()])
def prepare(batch):
    batch["pixel_values"] = [aug(image) for image in batch["image"]]
    return batch
train = ds["train"].with_transform(prepare)
test = ds["test"].with_transform(prepare)  # expect: LK406
t = Trainer(AutoModelForSequenceClassification.from_pretrained("m"), train_dataset=train)
t.train()
print(t.evaluate(test))
