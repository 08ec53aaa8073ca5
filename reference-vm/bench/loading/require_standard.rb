# A command-line tool's first lines.
%w[optparse fileutils erb uri pp tempfile logger ostruct forwardable delegate open3 timeout].each { |name| require name }
puts [OptionParser, FileUtils, ERB, URI, PP, Tempfile, Logger, OpenStruct, Open3].map(&:name)
