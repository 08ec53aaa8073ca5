# A return that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.return
# requires: error_global
# generator: leave.py
def run
  begin
    raise "handled"
  rescue
    puts $!.message
    return :returned
  ensure
    puts "ensure"
  end
  :fell_through
end
p run
p $!
