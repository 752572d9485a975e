package dev.shaderlens.testing;

import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_PREINITIALIZED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TILING_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkBindImageMemory;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetImageMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkMapMemory;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.shaderlens.host.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkViewport;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * Draws benchmark shaders on llvmpipe: {@code IMAGE MODULE...} writes {@code MODULE.png} for each.
 * It relies on that driver's memory all being visible to the host, and frees nothing.
 */
public final class VulkanRenderer {
  public static final int WIDTH = 320;
  public static final int HEIGHT = 180;
  private static final int FORMAT = VK_FORMAT_R8G8B8A8_UNORM;
  private static final int[] DESCRIPTORS = {
    VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLER
  };

  /** An image whose rows lie one after the other, because they are a multiple of 64 bytes long. */
  private record Surface(long image, long view, IntBuffer pixels) {}

  private final MemoryStack stack = MemoryStack.create(1 << 20).push();
  private final PointerBuffer pointer = stack.mallocPointer(1);
  private final VkDevice device;
  private final VkQueue queue;

  private VulkanRenderer() {
    var application =
        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3);
    var instanceInfo =
        VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
    check(vkCreateInstance(instanceInfo, null, pointer));
    VkInstance instance = new VkInstance(pointer.get(0), instanceInfo);
    check(vkEnumeratePhysicalDevices(instance, stack.ints(1), pointer));
    VkPhysicalDevice physical = new VkPhysicalDevice(pointer.get(0), instance);
    var deviceInfo =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(
                VkPhysicalDeviceVulkan13Features.calloc(stack)
                    .sType$Default()
                    .dynamicRendering(true))
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pQueuePriorities(stack.floats(1)));
    check(vkCreateDevice(physical, deviceInfo, null, pointer));
    device = new VkDevice(pointer.get(0), physical, deviceInfo, VK_API_VERSION_1_3);
    vkGetDeviceQueue(device, 0, 0, pointer);
    queue = new VkQueue(pointer.get(0), device);
  }

  public static void main(String[] arguments) throws IOException {
    Configuration.STACK_SIZE.set(1024);
    VulkanRenderer renderer = new VulkanRenderer();
    Picture texture = Picture.decode(Files.readAllBytes(Path.of(arguments[0])));
    for (String module : Arrays.asList(arguments).subList(1, arguments.length)) {
      Files.write(
          Path.of(module + ".png"),
          renderer.draw(Files.readAllBytes(Path.of(module)), texture).toPng());
    }
  }

  private Picture draw(byte[] spirv, Picture picture) {
    Surface target = surface(WIDTH, HEIGHT, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    Surface texture = surface(picture.width(), picture.height(), VK_IMAGE_USAGE_SAMPLED_BIT);
    texture.pixels.put(picture.pixels());
    var bindings = VkDescriptorSetLayoutBinding.calloc(DESCRIPTORS.length, stack);
    for (int i = 0; i < DESCRIPTORS.length; i++) {
      bindings
          .get(i)
          .binding(i)
          .descriptorType(DESCRIPTORS[i])
          .descriptorCount(1)
          .stageFlags(VK_SHADER_STAGE_FRAGMENT_BIT);
    }
    long setLayout =
        create(out ->
            vkCreateDescriptorSetLayout(
                device,
                VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings),
                null,
                out));
    long layout =
        create(out ->
            vkCreatePipelineLayout(
                device,
                VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(setLayout)),
                null,
                out));

    VkCommandBuffer commands = begin(target, texture);
    var attachment =
        VkRenderingAttachmentInfo.calloc(1, stack)
            .sType$Default()
            .imageView(target.view)
            .imageLayout(VK_IMAGE_LAYOUT_GENERAL)
            .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR);
    vkCmdBeginRendering(
        commands,
        VkRenderingInfo.calloc(stack)
            .sType$Default()
            .renderArea(area -> area.extent().set(WIDTH, HEIGHT))
            .layerCount(1)
            .pColorAttachments(attachment));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline(spirv, layout));
    vkCmdBindDescriptorSets(
        commands,
        VK_PIPELINE_BIND_POINT_GRAPHICS,
        layout,
        0,
        stack.longs(descriptors(setLayout, texture)),
        null);
    vkCmdDraw(commands, 3, 1, 0, 0);
    vkCmdEndRendering(commands);
    check(vkEndCommandBuffer(commands));
    check(
        vkQueueSubmit(
            queue,
            VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
            VK_NULL_HANDLE));
    check(vkQueueWaitIdle(queue));
    Picture result = new Picture(WIDTH, HEIGHT);
    target.pixels.get(result.pixels());
    return result;
  }

  private VkCommandBuffer begin(Surface... surfaces) {
    long pool =
        create(out ->
            vkCreateCommandPool(
                device, VkCommandPoolCreateInfo.calloc(stack).sType$Default(), null, out));
    check(
        vkAllocateCommandBuffers(
            device,
            VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(pool)
                .commandBufferCount(1),
            pointer));
    VkCommandBuffer commands = new VkCommandBuffer(pointer.get(0), device);
    check(vkBeginCommandBuffer(commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
    for (Surface surface : surfaces) {
      var barrier =
          VkImageMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .image(surface.image)
              .oldLayout(VK_IMAGE_LAYOUT_PREINITIALIZED)
              .newLayout(VK_IMAGE_LAYOUT_GENERAL)
              .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1));
      vkCmdPipelineBarrier(
          commands,
          VK_PIPELINE_STAGE_HOST_BIT,
          VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT,
          0,
          null,
          null,
          barrier);
    }
    return commands;
  }

  private long pipeline(byte[] spirv, long layout) {
    ByteBuffer code = stack.malloc(Integer.BYTES, spirv.length).put(spirv).flip();
    long module =
        create(out ->
            vkCreateShaderModule(
                device,
                VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code),
                null,
                out));
    var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
    stages
        .get(0)
        .sType$Default()
        .stage(VK_SHADER_STAGE_VERTEX_BIT)
        .module(module)
        .pName(stack.UTF8("screen"));
    stages
        .get(1)
        .sType$Default()
        .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
        .module(module)
        .pName(stack.UTF8("main"));
    var info =
        VkGraphicsPipelineCreateInfo.calloc(1, stack)
            .sType$Default()
            .layout(layout)
            .pStages(stages)
            .pNext(
                VkPipelineRenderingCreateInfo.calloc(stack)
                    .sType$Default()
                    .pColorAttachmentFormats(stack.ints(FORMAT)))
            .pVertexInputState(VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
            .pInputAssemblyState(
                VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
            .pViewportState(
                VkPipelineViewportStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .viewportCount(1)
                    .scissorCount(1)
                    .pViewports(VkViewport.calloc(1, stack).width(WIDTH).height(HEIGHT).maxDepth(1))
                    .pScissors(
                        VkRect2D.calloc(1, stack).extent(extent -> extent.set(WIDTH, HEIGHT))))
            .pRasterizationState(
                VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default().lineWidth(1))
            .pMultisampleState(
                VkPipelineMultisampleStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .rasterizationSamples(1))
            .pColorBlendState(
                VkPipelineColorBlendStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(
                        VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(0xF)));
    return create(out -> vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, out));
  }

  private long descriptors(long layout, Surface texture) {
    var sizes = VkDescriptorPoolSize.calloc(DESCRIPTORS.length, stack);
    IntStream.range(0, DESCRIPTORS.length).forEach(i -> sizes.get(i).set(DESCRIPTORS[i], 1));
    long pool =
        create(out ->
            vkCreateDescriptorPool(
                device,
                VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(1)
                    .pPoolSizes(sizes),
                null,
                out));
    long set =
        create(out ->
            vkAllocateDescriptorSets(
                device,
                VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(pool)
                    .pSetLayouts(stack.longs(layout)),
                out));
    long uniforms =
        create(out ->
            vkCreateBuffer(
                device,
                VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(16)
                    .usage(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
                null,
                out));
    long memory = allocate(256);
    check(vkBindBufferMemory(device, uniforms, memory, 0));
    map(memory, 16).putFloat(WIDTH).putFloat(HEIGHT).putFloat(1);
    long sampler =
        create(out ->
            vkCreateSampler(
                device,
                VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(VK_FILTER_LINEAR)
                    .minFilter(VK_FILTER_LINEAR)
                    .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                    .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE),
                null,
                out));
    var writes = VkWriteDescriptorSet.calloc(DESCRIPTORS.length, stack);
    for (int i = 0; i < DESCRIPTORS.length; i++) {
      writes
          .get(i)
          .sType$Default()
          .dstSet(set)
          .dstBinding(i)
          .descriptorType(DESCRIPTORS[i])
          .descriptorCount(1)
          .pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack).buffer(uniforms).range(16))
          .pImageInfo(
              VkDescriptorImageInfo.calloc(1, stack)
                  .sampler(sampler)
                  .imageView(texture.view)
                  .imageLayout(VK_IMAGE_LAYOUT_GENERAL));
    }
    vkUpdateDescriptorSets(device, writes, null);
    return set;
  }

  private Surface surface(int width, int height, int usage) {
    long image =
        create(out ->
            vkCreateImage(
                device,
                VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(FORMAT)
                    .extent(extent -> extent.set(width, height, 1))
                    .mipLevels(1)
                    .arrayLayers(1)
                    .samples(1)
                    .tiling(VK_IMAGE_TILING_LINEAR)
                    .usage(usage)
                    .initialLayout(VK_IMAGE_LAYOUT_PREINITIALIZED),
                null,
                out));
    VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
    vkGetImageMemoryRequirements(device, image, needs);
    long memory = allocate(needs.size());
    check(vkBindImageMemory(device, image, memory, 0));
    long view =
        create(out ->
            vkCreateImageView(
                device,
                VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(image)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(FORMAT)
                    .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1)),
                null,
                out));
    return new Surface(image, view, map(memory, width * height * Integer.BYTES).asIntBuffer());
  }

  private long allocate(long bytes) {
    return create(out ->
        vkAllocateMemory(
            device,
            VkMemoryAllocateInfo.calloc(stack).sType$Default().allocationSize(bytes),
            null,
            out));
  }

  private ByteBuffer map(long memory, int bytes) {
    check(vkMapMemory(device, memory, 0, bytes, 0, pointer));
    return MemoryUtil.memByteBuffer(pointer.get(0), bytes);
  }

  private long create(ToIntFunction<LongBuffer> call) {
    LongBuffer handle = stack.mallocLong(1);
    check(call.applyAsInt(handle));
    return handle.get(0);
  }

  private static void check(int result) {
    if (result != VK_SUCCESS) {
      throw new IllegalStateException("Vulkan gave the result " + result);
    }
  }
}
