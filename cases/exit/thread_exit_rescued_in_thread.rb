# A SystemExit that its own thread rescues never reaches the main thread.
# rules: exit.from-thread
# requires: exit Thread SystemExit
thread = Thread.new do
  exit 3
rescue SystemExit
  :rescued
end
p thread.value
