# A return from a block that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.return
# requires: error_global
# generator: leave.py
def run
  [1].each do
    begin
      raise "handled"
    rescue
      puts $!.message
      return :returned
    ensure
      puts "ensure"
    end
  end
  :fell_through
ensure
  puts "method's ensure"
end
p run
p $!
