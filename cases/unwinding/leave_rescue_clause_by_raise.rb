# An exception that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.raise
# requires: error_global
# generator: leave.py
begin
  begin
    raise "handled"
  rescue
    puts $!.message
    raise IOError, "raised"
  ensure
    puts "ensure"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
p $!
