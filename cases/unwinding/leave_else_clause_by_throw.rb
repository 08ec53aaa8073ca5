# A throw that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    throw :out, :thrown
  ensure
    puts "ensure"
  end
  :fell_through
end
p result
