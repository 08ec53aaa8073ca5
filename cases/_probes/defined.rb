# The defined? keyword, which does not evaluate its operand.
raise "defined? is not a keyword" unless defined?(String) == "constant" && defined?(absent).nil?
