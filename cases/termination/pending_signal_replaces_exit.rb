# A fatal signal that waited behind a trap replaces that trap's SystemExit.
# rules: termination.pending-interrupts
# requires: at_exit exit trap Process sleep
at_exit { p $!.class }
trap("USR1") do
  Process.kill("TERM", Process.pid)
  exit 3
end
Process.kill("USR1", Process.pid)
sleep
