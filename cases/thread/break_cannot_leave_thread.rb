# A thread's block has nothing to break out of.
# rules: thread.jumps-stay-inside
# requires: Thread
begin
  Thread.new { break }.join
rescue LocalJumpError => e
  p e.class
end
