# The child terminates when the thread that forked it finishes.
# rules: fork.one-thread
# requires: Thread fork Process.wait at_exit
role = "parent"
at_exit { puts "handler in #{role}" }
Thread.new do
  pid = fork
  pid ? Process.wait(pid) : role = "child"
end.join
puts "after join in #{role}"
