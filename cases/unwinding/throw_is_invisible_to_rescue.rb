# rescue Exception does not see a throw.
# rules: unwinding.throw
# requires: catch error_global
catch(:tag) do
  throw :tag
rescue Exception
  puts "never"
ensure
  p $!
end
