# The end of the main file does not call exit.
# rules: exit.functions
# requires: exit
module Kernel
  def exit(*) = puts("redefined")
end
puts "last line"
