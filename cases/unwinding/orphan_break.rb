# A stored block cannot break, even while the frame that wrote it lives.
# rules: unwinding.orphan
# requires: LocalJumpError#reason
def keep(&block) = block
stored = keep { break 7 }
begin
  stored.call
rescue LocalJumpError => e
  p e.reason, e.exit_value
end
