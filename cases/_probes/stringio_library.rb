require "stringio"
