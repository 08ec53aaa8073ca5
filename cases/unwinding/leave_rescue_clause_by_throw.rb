# A throw that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.throw
# requires: error_global catch
# generator: leave.py
result = catch(:out) do
  begin
    raise "handled"
  rescue
    puts $!.message
    throw :out, :thrown
  ensure
    puts "ensure"
  end
  :fell_through
end
p result
p $!
