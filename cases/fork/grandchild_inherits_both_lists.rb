# Handlers accumulate down the generations.
# rules: fork.exit-handlers
# requires: fork Process.wait at_exit
depth = 0
at_exit { puts "first at depth #{depth}" }
Process.wait(fork do
  depth = 1
  at_exit { puts "second at depth #{depth}" }
  Process.wait(fork { depth = 2 })
end)
