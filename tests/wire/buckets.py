"""Rate limits. Discord publishes only the global one, so a channel's and a token's are assumed."""

from collections import deque

GLOBAL_LIMIT = 50  # requests a second, by the bot's own token
IN_A_CHANNEL = 5, 5  # requests by the bot's own token, and seconds
BY_A_TOKEN = 5, 2  # requests by an interaction's or a webhook's, after the first response


class Buckets:
    def __init__(self):
        self._recent = deque()
        self._windows = {}  # by bucket: when its window ends, and the requests made in it

    def admit(self, path, now):
        """Count a request. Gives the body of its 429, if it gets one, and its answer's headers."""
        root, *parts = path.strip("/").split("/")
        if root not in ("interactions", "webhooks"):
            while self._recent and self._recent[0] <= now - 1:
                self._recent.popleft()
            if len(self._recent) >= GLOBAL_LIMIT:
                return {"retry_after": self._recent[0] + 1 - now, "global": True}, {}
            self._recent.append(now)
        if root == "channels":
            return self._count((root, parts[0]), *IN_A_CHANNEL, now)
        if root == "webhooks":
            return self._count((root, *parts[:2]), *BY_A_TOKEN, now)
        return None, {}

    def _count(self, bucket, most, seconds, now):
        ends, made = self._windows.get(bucket, (0, 0))
        if ends <= now:
            ends, made = now + seconds, 0
        self._windows[bucket] = ends, made + 1
        headers = {
            "X-RateLimit-Bucket": bucket[0],
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(0, most - made - 1)),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
        return {"retry_after": ends - now, "global": False} if made >= most else None, headers
