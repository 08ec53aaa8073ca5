# A thread cannot return from the method that started it.
# rules: thread.jumps-stay-inside
# requires: Thread
def start
  Thread.new { return :never }.join
rescue LocalJumpError => e
  e.class
end
p start
