# A throw that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  begin
    puts "body"
  ensure
    puts "ensure"
    throw :out, :thrown
  end
  :fell_through
end
p result
