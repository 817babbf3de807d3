!> Tensorwell's Fortran interface. Every procedure takes optional `stat` and `errmsg`: with `stat` present an
!> error is returned, and without it the program stops with the message.
module tensorwell
  use tensorwell_arguments, only: tw_all, tw_index, tw_info, tw_range, tw_slice
  use tensorwell_attributes, only: tw_attributes
  use tensorwell_base, only: tw_string
  use tensorwell_c, only: tw_snapshot_info, tw_store_stats
  use tensorwell_call_c, only: tw_function_info
  use tensorwell_client, only: tw_client
  ! allow(use-all)
  use tensorwell_constants
  use tensorwell_datasets, only: tw_dataset
  use tensorwell_pending, only: tw_pending
  use tensorwell_readers, only: tw_reader
  use tensorwell_steps, only: tw_step
  use tensorwell_stream_c, only: tw_stream_info
  use tensorwell_tensor_io, only: tw_reservation, tw_view
  use tensorwell_writers, only: tw_writer
  implicit none
  public
end module tensorwell
