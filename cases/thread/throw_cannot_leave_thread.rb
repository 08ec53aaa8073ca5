# A catch is invisible to other threads.
# rules: thread.jumps-stay-inside
# requires: Thread catch
catch(:tag) do
  Thread.new { throw :tag }.join
rescue UncaughtThrowError => e
  p e.tag
end
