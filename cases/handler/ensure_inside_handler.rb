# A handler's ensure clause runs before the next handler starts.
# rules: handler.exception-ends-one
# requires: at_exit exit
at_exit { puts "older" }
at_exit do
  exit 3
ensure
  puts "ensure"
end
