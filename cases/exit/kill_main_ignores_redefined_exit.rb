# Killing the main thread uses the built-in exit, not a redefined one.
# rules: exit.kill-main
# requires: exit Thread
module Kernel
  def exit(*) = puts("redefined")
end
Thread.main.kill
puts "never"
