from leakcheck.editor import worker
from leakcheck.editor.buffers import Buffer, Request


def test_a_check_that_takes_too_long_costs_only_itself(tmp_path, monkeypatch):
    def request(code):
        return Request(Buffer(tmp_path / "train.py", (code,), is_notebook=False))

    checker = worker.Worker()
    try:
        with monkeypatch.context() as patch:
            patch.setattr(worker, "TIME_LIMIT", 0.001)
            [refusal] = checker.submit(request("x = 1")).result().refusals
        assert refusal.startswith("not checked")
        assert checker.submit(request("x = 2")).result().buffer.cells == ("x = 2",)
    finally:
        checker.close()
