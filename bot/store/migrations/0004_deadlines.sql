CREATE TABLE deadlines (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    due INTEGER NOT NULL,
    PRIMARY KEY (campaign, channel)
) STRICT;
CREATE INDEX deadlines_by_time ON deadlines (due);
