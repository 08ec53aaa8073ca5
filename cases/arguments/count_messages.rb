# The message gives the accepted range.
# rules: arguments.messages
[->(a) {}, ->(a, b = 1) {}, ->(a, *b, c) {}, ->(a, k:) {}].each do |callee|
  callee.call
rescue ArgumentError => e
  puts e.message
end
