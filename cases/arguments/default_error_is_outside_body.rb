# The method's own rescue does not cover its defaults.
# rules: arguments.defaults
def take(value = raise("from default"))
rescue
  puts "never"
end
begin
  take
rescue => e
  puts e.message
end
