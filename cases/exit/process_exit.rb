# Process.exit raises SystemExit without calling Kernel#exit.
# rules: exit.functions
# requires: at_exit exit Process
module Kernel
  def exit(*) = puts("redefined")
end
at_exit { p $!.class }
Process.exit 3
