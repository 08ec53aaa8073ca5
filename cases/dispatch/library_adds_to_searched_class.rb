# Methods that were looked for in vain are found once a native library has added them to the class.
# rules: dispatch.call-cache
# requires: stringio_library
class StringIO; end
names = [:read, :write, :getbyte, :pos, :string, :eof?]
p names.select { |name| StringIO.method_defined?(name) }
require "stringio"
p names.select { |name| StringIO.method_defined?(name) }
