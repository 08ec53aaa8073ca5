# The SystemExit is raised in the thread that calls kill, which can rescue it.
# rules: exit.kill-main
# requires: Thread SystemExit
thread = Thread.new do
  Thread.main.kill
rescue SystemExit
  :rescued_by_the_caller
end
p thread.value
