from config import RELEASE
from experiment import run

if __name__ == "__main__":
    print(run(RELEASE))
