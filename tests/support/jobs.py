import inspect
import pickle

from orbcade.core.jobs import resolve_target


def check_job(job):
    """Without running it: it can be sent to a worker, and its function takes its arguments."""
    sent = pickle.loads(pickle.dumps(job))
    return inspect.signature(resolve_target(sent.target)).bind(*sent.args, **sent.kwargs)
